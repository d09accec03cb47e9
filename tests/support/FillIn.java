import java.io.File;
import java.net.URLDecoder;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Fills in 0.pdf with PDFBox, as out.pdf. The arguments are fields' names, each before its value. */
public class FillIn {
    public static void main(String[] typed) throws Exception {
        try (var document = PDDocument.load(new File("0.pdf"))) {
            var form = document.getDocumentCatalog().getAcroForm();
            for (int at = 0; at < typed.length; at += 2) {
                var value = URLDecoder.decode(typed[at + 1], "UTF-8");
                form.getField(URLDecoder.decode(typed[at], "UTF-8")).setValue(value);
            }
            document.save("out.pdf");
        }
    }
}
